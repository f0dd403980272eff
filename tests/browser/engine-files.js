/** The same paragraphs as a file of each format. */

import { execFileSync } from "node:child_process";
import { PYTHON } from "./harness.js";

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

export const asMarkdown = (paragraphs) => `# A *title*\n\n${paragraphs.join("\n\n")}\n`;

export const asHtml = (paragraphs) => `<main>${paragraphs.map((text) => `<p>${escaped(text)}</p>`).join("\n")}</main>`;

export function asDocx(paragraphs) {
  const schemas = "http://schemas.openxmlformats.org";
  const body = paragraphs.map((text) => `<w:p><w:r><w:t>${escaped(text)}</w:t></w:r></w:p>`).join("");
  const main = `Type="${schemas}/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"`;
  const parts = {
    "_rels/.rels": `<Relationships xmlns="${schemas}/package/2006/relationships"><Relationship Id="r1" ${main}/></Relationships>`,
    "word/document.xml": `<w:document xmlns:w="${schemas}/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`,
  };
  const zip = `
import json, sys, zipfile
with zipfile.ZipFile(sys.stdout.buffer, "w", zipfile.ZIP_DEFLATED) as archive:
    for name, content in json.load(sys.stdin.buffer).items():
        archive.writestr(name, content)`;
  return execFileSync(PYTHON, ["-c", zip], { input: JSON.stringify(parts) });
}

/** One column of ASCII, with an empty line after each paragraph. */
export function asPdf(paragraphs) {
  const lines = paragraphs.flatMap((text) => [...(text.replace(/[^!-~]+/g, " ").match(/\S.{0,85}(?= |$)/g) ?? []), ""]);
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    "",
    "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
  ];
  const pages = [];
  for (let at = 0; at < lines.length; at += 50) {
    const shown = lines.slice(at, at + 50).map((line) => `(${line.replace(/[()\\]/g, "\\$&")}) Tj T*`);
    const stream = `BT /F1 10 Tf 12 TL 72 700 Td\n${shown.join("\n")}\nET`;
    const content = objects.push(`<</Length ${stream.length}>>\nstream\n${stream}\nendstream`);
    const page = `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F1 3 0 R>>>>/Contents ${content} 0 R>>`;
    pages.push(`${objects.push(page)} 0 R`);
  }
  objects[1] = `<</Type/Pages/Count ${pages.length}/Kids[${pages.join(" ")}]>>`;
  let file = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  return `${file}${table}trailer\n<</Size ${objects.length + 1}/Root 1 0 R>>\nstartxref\n${file.length}\n%%EOF\n`;
}

"""Makes small PDF and Word files, and reads any file into something easy to compare."""

from io import BytesIO
from textwrap import wrap
from zipfile import ZIP_DEFLATED, ZipFile

from gistmark.model import PROSE, finish
from gistmark.readers import read

FONTS = {"plain": "Helvetica", "bold": "Helvetica-Bold", "code": "Courier"}
WORD_NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)


def document(data, format):
    return finish(read(data, format))


def blocks(data, format):
    found = document(data, format)
    return [(block.kind, found.source[block.start : block.end]) for block in found.blocks]


def prose(data, format):
    return [text for kind, text in blocks(data, format) if kind in PROSE]


def line(text, x=72, y=700, size=10, font="plain"):
    """A PDF instruction that draws one line."""
    return f"BT /{font} {size} Tf {x} {y} Td <{text.encode('cp1252').hex()}> Tj ET\n"


def lines(texts, x=72, y=700, size=10, font="plain"):
    texts = wrap(texts, 90) if isinstance(texts, str) else texts
    return "".join(line(text, x, y - 1.2 * size * at, size, font) for at, text in enumerate(texts))


def stream(content, entries=""):
    return f"<< {entries} /Length {len(content)} >>\nstream\n{content}\nendstream"


def pdf(*pages, form="", encoding="/WinAnsiEncoding"):
    """A PDF file with these drawing instructions for its pages. `/form Do` draws the form."""
    fonts = " ".join(
        f"/{name} << /Type /Font /Subtype /Type1 /BaseFont /{base} /Encoding {encoding} >>"
        for name, base in FONTS.items()
    )
    kids = " ".join(f"{5 + 2 * at} 0 R" for at in range(len(pages)))
    objects = [
        "<< /Type /Catalog /Pages 2 0 R /Lang (en-GB) >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} /MediaBox [0 0 612 792] /Resources 3 0 R >>",
        f"<< /Font << {fonts} >> /XObject << /form 4 0 R >> >>",
        stream(form, "/Subtype /Form /BBox [0 0 612 792] /Matrix [1 0 0 1 0 -50]"),
    ]
    for at, content in enumerate(pages):
        objects += [f"<< /Type /Page /Parent 2 0 R /Contents {6 + 2 * at} 0 R >>", stream(content)]
    parts, table, offset = ["%PDF-1.7\n"], [], 9
    for number, body in enumerate(objects, 1):
        table.append(f"{offset:010} 00000 n \n")
        parts.append(f"{number} 0 obj\n{body}\nendobj\n")
        offset += len(parts[-1])
    size = len(objects) + 1
    trailer = f"trailer\n<< /Size {size} /Root 1 0 R >>\nstartxref\n{offset}\n%%EOF\n"
    return "".join([*parts, f"xref\n0 {size}\n0000000000 65535 f \n", *table, trailer]).encode("latin-1")


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(content, style="", properties=""):
    runs = content if content.startswith("<") else run(content)
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{properties}</w:pPr>{runs}</w:p>'


def archive(parts):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as zipped:
        for name, content in parts.items():
            zipped.writestr(name, content)
    return file.getvalue()


def docx(*body, **other_parts):
    parts = {"document": f"<w:body>{''.join(body)}</w:body>", **other_parts}
    return archive({f"word/{name}.xml": f"<w:{name} {WORD_NAMESPACES}>{xml}</w:{name}>" for name, xml in parts.items()})

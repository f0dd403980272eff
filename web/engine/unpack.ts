import type { PackedSummary } from "./protocol.ts";
import type { Summary } from "./types.ts";

export function unpack(packed: PackedSummary, input: string): Summary {
  const source = packed.source ?? input;
  const sentences = rows(packed.sentences).map((row) => {
    const text = source.slice(row.start, row.end);
    return Object.assign(row, { text, line: row.line ?? text });
  });
  return { ...packed, source, sentences, blocks: rows(packed.blocks) };
}

function rows<Row extends { start: number }>(columns: { [Field in keyof Row]: Row[Field][] }): Row[] {
  const fields = Object.keys(columns) as (keyof Row)[];
  return columns.start.map((_, index) => {
    const row: Partial<Row> = {};
    for (const field of fields) row[field] = columns[field][index];
    return row as Row;
  });
}

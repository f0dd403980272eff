/** Paints ranges with the CSS Custom Highlight API, which leaves the host's nodes alone. */

const painted = new Map<object, { ranges: Range[]; current: Range | undefined }>();
const needing = new Set<object>();
// Highlights can only be styled from the document.
let sheet: CSSStyleSheet | undefined;
let tintedDark: boolean | undefined;

/** Replaces what `owner` has painted. */
export function paint(owner: object, ranges: Range[], current?: Range): void {
  if (!CSS.highlights) return;
  if (ranges.length) painted.set(owner, { ranges, current });
  else painted.delete(owner);
  const all = [...painted.values()];
  register(
    "gistmark",
    all.flatMap((each) => each.ranges),
  );
  register(
    "gistmark-current",
    all.flatMap((each) => each.current ?? []),
  );
}

/** Adds the highlights' styles, or takes them away. That restyles the whole page, so it is done ahead of the click. */
export function needStyles(owner: object, needed: boolean): void {
  if (needed) needing.add(owner);
  else needing.delete(owner);
  const sheets = document.adoptedStyleSheets;
  if (!sheet || sheets.includes(sheet) === needing.size > 0) return;
  document.adoptedStyleSheets = needing.size ? [...sheets, sheet] : sheets.filter((each) => each !== sheet);
}

function register(name: string, ranges: Range[]): void {
  CSS.highlights.delete(name);
  if (ranges.length) CSS.highlights.set(name, new Highlight(...ranges));
}

/** The colours are translucent, so that they suit any background. Dim text on a dark one needs brightening. */
export function tint(dark: boolean): void {
  if (dark === tintedDark) return;
  tintedDark = dark;
  const [all, current, text] = dark ? ["#ffc83c3d", "#ffc83c1f", "color:#fff"] : ["#ffd84066", "#ffb40040", ""];
  sheet ??= new CSSStyleSheet();
  sheet.replaceSync(
    `::highlight(gistmark){background-color:var(--gistmark-highlight,${all});${text}}` +
      `::highlight(gistmark-current){background-color:var(--gistmark-highlight-current,${current});` +
      `text-decoration:underline 2px #d99a00;${text}}`,
  );
}

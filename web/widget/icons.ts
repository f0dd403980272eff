const PATHS = {
  points: "M4 6h16M4 18h10",
  previous: "M12 19V5M6 11l6-6 6 6",
  next: "M12 5v14M6 13l6 6 6-6",
  fold: "M6 12h12",
  unfold: "M5 6h14v12H5z",
  close: "M6 6l12 12M18 6L6 18",
};
const SVG = "http://www.w3.org/2000/svg";

export type Icon = keyof typeof PATHS;

export function icon(name: Icon): SVGElement {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  for (const path of name === "points" ? [PATHS.points, "M5 12h14"] : [PATHS[name]]) {
    svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", path);
  }
  return svg;
}

// Finds the features that a style sheet uses.
import { parse, walk } from "css-tree";
import { featureAt } from "./support.mjs";

/** Where the data keeps functions. */
const FUNCTION_GROUPS = [
  "css.types",
  ...["color", "gradient", "image", "basic-shape", "filter-function", "transform-function"].map(
    (group) => `css.types.${group}`,
  ),
];

/**
 * What lies within `@supports` is guarded, and is left out.
 * @param {string} css
 * @returns {import("./support.mjs").Use[]}
 */
export function styleUses(css) {
  /** @type {import("./support.mjs").Use[]} */
  const uses = [];
  walk(parse(css, { positions: true, parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const keys = keysOf(node, this).filter(featureAt);
    uses.push(...keys.map((key) => ({ key, line: node.loc?.start.line ?? 0 })));
    return undefined;
  });
  return uses;
}

/**
 * @param {import("css-tree").CssNode} node
 * @param {import("css-tree").WalkContext} around
 */
function keysOf(node, { declaration, rule, function: call }) {
  switch (node.type) {
    case "Atrule":
      return [rule ? "css.selectors.nesting" : "", `css.at-rules.${node.name}`];
    case "Rule":
      return rule ? ["css.selectors.nesting"] : [];
    case "Raw":
      // The parser takes a nested rule without `&` for a broken declaration.
      return rule && node.value.includes("{") ? ["css.selectors.nesting"] : [];
    case "Feature":
      return [`css.at-rules.media.${node.name}`];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Declaration":
      return [`css.properties.${node.property}`];
    case "Identifier":
      if (call) return node.name === "from" ? [`css.types.color.${call.name}.relative_syntax`] : [];
      return [`css.properties.${declaration?.property}.${node.name}`];
    case "Function":
      return [
        `css.types.easing-function.${node.name}-function`,
        ...FUNCTION_GROUPS.map((group) => `${group}.${node.name}`),
      ];
    case "Dimension":
      return [`css.types.length.${unitName(node.unit)}`];
    default:
      return [];
  }
}

/** @param {string} unit */
function unitName(unit) {
  if (unit.startsWith("cq")) return "container_query_length_units";
  const size = { dv: "dynamic", lv: "large", sv: "small" }[unit.slice(0, 2)];
  return size ? `viewport_percentage_units_${size}` : unit;
}

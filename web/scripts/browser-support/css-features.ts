// Lists the features that a style sheet uses.
import { type CssNode, type Declaration, parse, type WalkContext, walk } from "css-tree";
import { featuresUnder, type Use } from "./compat-data";

const TYPES = featuresUnder("css.types");
const UNIT_FAMILIES: [RegExp, string][] = [
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^cq/, "container_query_length_units"],
];

function featuresOf(node: CssNode, { declaration, atrule }: WalkContext): string[] {
  const ofProperty = (value: string): string[] =>
    declaration ? [`css.properties.${declaration.property}.${value}`] : [];
  switch (node.type) {
    case "Declaration":
      return [`css.properties.${node.property}`];
    case "Identifier":
      return ofProperty(node.name);
    case "Function":
      return [
        ...ofProperty(node.name),
        // The shortest name is the function's own. Longer ones are its uses inside other types.
        ...TYPES.filter((type) => type.replace(/-function$/, "").endsWith(`.${node.name}`))
          .sort((a, b) => a.split(".").length - b.split(".").length)
          .slice(0, 1),
      ];
    case "Dimension": {
      const family = UNIT_FAMILIES.find(([units]) => units.test(node.unit));
      return [`css.types.length.${family?.[1] ?? node.unit}`];
    }
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      // One that is a vendor's own is meant for that vendor's browser alone.
      return node.name.startsWith("-") ? [] : [`css.selectors.${node.name}`];
    case "NestingSelector":
      return ["css.selectors.nesting"];
    case "Atrule":
      return [`css.at-rules.${node.name}`];
    case "Feature":
      return [`css.at-rules.${atrule?.name}.${node.name.replace(/^(min|max)-/, "")}`];
    default:
      return [];
  }
}

/** The prefixes with which a block also has this property. */
function prefixesOf({ property }: Declaration, { block }: WalkContext): string[] {
  const written = block?.children.toArray().map((one) => "property" in one && one.property);
  return ["-webkit-", "-moz-"].filter((prefix) => written?.includes(prefix + property));
}

export function cssFeatures(css: string, place: string): Use[] {
  const uses: Use[] = [];
  walk(parse(css, { parseCustomProperty: true }), function (node) {
    const declaration = node.type === "Declaration" ? node : this.declaration;
    if (declaration?.property.match(/^-\w/)) return;
    const prefixes = declaration ? prefixesOf(declaration, this) : [];
    uses.push(...featuresOf(node, this).map((feature) => ({ feature, place, prefixes })));
  });
  return uses;
}

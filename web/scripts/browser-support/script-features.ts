// Lists the browser's APIs and the HTML that TypeScript files use, by the types of their names.
import { relative } from "node:path";
import ts from "typescript";
import { featuresUnder, find, lacking, type Use } from "./compat-data";

const ROOTS = ["api", "javascript.builtins", "javascript.builtins.Intl", "webassembly.api"];

/** Finding a type is slow, so it is done only for the names that could be at fault. */
const SUSPECT_NAMES = new Set(
  ROOTS.flatMap(featuresUnder)
    .filter((feature) => lacking(feature).length > 0)
    .map((feature) => feature.replace(/^.*\.|_static$/g, "")),
);

/** MDN lists a member under the interface that has it, never under a mixin or a constructor. */
function ownersOf(type: ts.Type): string[] {
  if (type.isUnionOrIntersection()) return type.types.flatMap(ownersOf);
  const name = (type.getSymbol()?.name ?? "")
    .replace(/^Readonly|Constructor$/, "")
    .replace(/^(Ui|I|Float|Big)\w+Array$/, "TypedArray")
    .replace(/^\w*Iterator(Object)?$/, "Iterator");
  const bases = ((type as ts.TypeReference).target ?? type).getBaseTypes() ?? [];
  return [name, ...bases.flatMap(ownersOf)];
}

function apiOf(name: ts.Identifier, program: ts.Program): string | undefined {
  const checker = program.getTypeChecker();
  const { parent, text } = name;
  let holder: ts.Node | undefined;
  if (ts.isPropertyAccessExpression(parent) && parent.name === name) holder = parent.expression;
  else if (ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === name) {
    holder = parent.parent;
  } else if (ts.isPartOfTypeNode(name)) return undefined;

  const type =
    holder && checker.getApparentType(checker.getTypeAtLocation(holder).getNonNullableType());
  const symbol = type ? type.getProperty(text) : checker.getSymbolAtLocation(name);
  const isBuiltIn = (declaration: ts.Declaration): boolean =>
    program.isSourceFileDefaultLibrary(declaration.getSourceFile());
  if (!symbol?.declarations?.some(isBuiltIn)) return undefined;

  const owners = type ? ownersOf(type) : ["Window"];
  const names = owners.map((owner) => `${owner}.${text}`);
  if (holder) names.push(`${holder.getText()}.${text}_static`);
  if (owners.includes("Window") || owners.includes("Intl")) names.push(text);
  return names.flatMap((one) => ROOTS.map((root) => `${root}.${one}`)).find(find);
}

function htmlOf({ tagName, attributes }: ts.JsxOpeningLikeElement): string[] {
  const element = `html.elements.${tagName.getText()}`;
  if (!find(element)) return [];
  const names = attributes.properties.flatMap(({ name }) => name?.getText().toLowerCase() ?? []);
  return [
    element,
    ...names.flatMap((name) => [`${element}.${name}`, `html.global_attributes.${name}`]),
  ];
}

export function scriptFeatures(files: string[], options: ts.CompilerOptions): Use[] {
  const program = ts.createProgram(files, options);
  const uses: Use[] = [];
  const featuresOf = (node: ts.Node): string[] => {
    if (ts.isJsxOpeningLikeElement(node)) return htmlOf(node);
    const api = ts.isIdentifier(node) && SUSPECT_NAMES.has(node.text) && apiOf(node, program);
    return api ? [api] : [];
  };
  // Making the checker gives each node its parent.
  program.getTypeChecker();
  for (const file of files) {
    const source = program.getSourceFile(file) as ts.SourceFile;
    const visit = (node: ts.Node): void => {
      for (const feature of featuresOf(node)) {
        const { line } = source.getLineAndCharacterOfPosition(node.getStart());
        uses.push({ feature, place: `${relative(".", file)}:${line + 1}` });
      }
      node.forEachChild(visit);
    };
    visit(source);
  }
  return uses;
}

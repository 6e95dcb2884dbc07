// Keeps the page live under a browser's page translation, which swaps text nodes for <font>
// elements. Preact holds on to the text nodes, and would go on changing them out of sight.
//
// So each one is put back, emptied, beside its translation. When Preact then changes, moves or
// removes one, the element's translation is dropped, and the browser translates the new text.

const isTranslation = (node: Node): boolean => node.nodeName === "FONT";

/** By element: its emptied text nodes, and what each said. */
const emptied = new WeakMap<Node, Map<Text, string>>();

/** The children that an element had before these changes to it. */
function childrenBefore(parent: Node, changes: MutationRecord[]): ChildNode[] {
  const children: Node[] = [...parent.childNodes];
  for (const { previousSibling, addedNodes, removedNodes } of [...changes].reverse()) {
    const at = previousSibling ? children.indexOf(previousSibling) + 1 : 0;
    children.splice(at, addedNodes.length, ...removedNodes);
  }
  return children as ChildNode[];
}

function keepTextNodes(parent: HTMLElement, changes: MutationRecord[]): void {
  const own = childrenBefore(parent, changes).filter((child) => !isTranslation(child));
  const elements = [...parent.children].filter((child) => !isTranslation(child));
  if (own.filter((child) => child instanceof Element).some((one, nth) => one !== elements[nth])) {
    // A link or a button was copied, wrapped or moved. To keep it working, this stays untranslated.
    parent.translate = false;
    parent.replaceChildren(...own);
    dropTranslation(parent);
    return;
  }
  const texts = emptied.get(parent) ?? new Map<Text, string>();
  emptied.set(parent, texts);
  for (const text of own) {
    if (!(text instanceof Text) || text.parentNode === parent) continue;
    if (!texts.has(text)) texts.set(text, text.data);
    text.data = "";
    const previous = own[own.indexOf(text) - 1];
    parent.insertBefore(text, previous ? previous.nextSibling : parent.firstChild);
  }
}

function dropTranslation(parent: Node): void {
  for (const child of [...parent.childNodes]) if (isTranslation(child)) child.remove();
  for (const [text, data] of emptied.get(parent) ?? []) text.data ||= data;
  emptied.delete(parent);
}

function review(parent: HTMLElement, changes: MutationRecord[]): void {
  const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
  const removed = changes.flatMap(({ removedNodes }) => [...removedNodes]);
  const texts = emptied.get(parent);
  if (added.some(isTranslation)) keepTextNodes(parent, changes);
  else if (texts) {
    // "Show original" may put copies of the texts in the place of the translation.
    if (removed.some(isTranslation)) {
      for (const node of added) if (node instanceof Text && !texts.has(node)) node.remove();
    }
    dropTranslation(parent);
  }
}

/** For the life of the page. */
export function survivePageTranslation(): void {
  const observer = new MutationObserver((records) => {
    const changes = new Map<HTMLElement, MutationRecord[]>();
    const rewritten: Node[] = [];
    for (const record of records) {
      const { type, target } = record;
      if (type === "characterData") {
        const parent = target.parentNode;
        if (parent && emptied.get(parent)?.delete(target as Text)) rewritten.push(parent);
      } else if (target instanceof HTMLElement && !target.closest("font")) {
        const known = changes.get(target);
        if (known) known.push(record);
        else changes.set(target, [record]);
      }
    }
    for (const [parent, list] of changes) review(parent, list);
    for (const parent of rewritten) dropTranslation(parent);
    // These are the changes just made here.
    observer.takeRecords();
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
}

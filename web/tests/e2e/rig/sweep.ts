// Lays a still copy of a screen out at many sizes. The copy has no script, so it cannot change
// while it is measured, and a new size costs one layout and no frame of the game.
import { type Browser, type Page, test } from "@playwright/test";
import { type layoutFaults, SOURCE } from "./layout-faults";

declare global {
  interface Window {
    layoutFaults: typeof layoutFaults;
  }
}

export interface Device {
  touch: boolean;
  leastTargetPx: number;
  /** Width and height of what the browser's own bars leave. */
  sizes: [number, number][];
}

export interface Still {
  /** XML, since parsing HTML again would move elements that a script nested freely. */
  body: string;
  css: string;
  lang: string;
  dir: string;
}

/** Runs in the game's page. Style sheets that are `known` are not fetched again. */
async function copyPage(known: Record<string, string>) {
  const body = document.body.cloneNode(true) as HTMLElement;
  const fields = document.body.querySelectorAll("input");
  for (const [index, copy] of body.querySelectorAll("input").entries()) {
    copy.setAttribute("value", fields[index].value);
    copy.toggleAttribute("checked", fields[index].checked);
  }
  const { lang, dir } = document.documentElement;
  const sheets: Record<string, string> = {};
  for (const { href } of document.styleSheets) {
    if (href) sheets[href] = known[href] ?? (await (await fetch(href)).text());
  }
  return { body: new XMLSerializer().serializeToString(body), lang, dir, sheets };
}

/** Runs in the sweep's page. Shows the copy there in a frame of each size. */
function show({ still, sizes }: { still: Still; sizes: Device["sizes"] }): void {
  document.body.replaceChildren();
  const body = new DOMParser().parseFromString(still.body, "application/xml").documentElement;
  for (const [width, height] of sizes) {
    const frame = document.body.appendChild(document.createElement("iframe"));
    Object.assign(frame, { width, height, style: "border: 0; margin: 4px; vertical-align: top" });
    const page = frame.contentDocument as Document;
    page.write(`<!doctype html><html class="still"><style>${still.css}</style>`);
    page.close();
    Object.assign(page.documentElement, { lang: still.lang, dir: still.dir });
    page.body.replaceWith(page.importNode(body, true));
    for (const sheet of page.querySelectorAll<HTMLDialogElement>("dialog[open]")) {
      sheet.open = false;
      sheet.showModal();
    }
  }
}

/** Runs in the sweep's page. Gives its frame each size in turn, and lists the faults of each. */
function measure({ sizes, leastTargetPx }: Device): [string, string[]][] {
  const frame = document.querySelector("iframe") as HTMLIFrameElement;
  return sizes.map(([width, height]) => {
    Object.assign(frame, { width, height });
    const faults = window.layoutFaults(frame.contentDocument as Document, leastTargetPx);
    return [`${width}×${height}`, faults];
  });
}

export class Sweep {
  /** Each as "screen: fault, at sizes". */
  readonly faults: string[] = [];
  private readonly sheets: Record<string, string> = {};

  private constructor(private readonly benches: { device: Device; bench: Page }[]) {}

  static async over(browser: Browser, devices: Device[]): Promise<Sweep> {
    const open = async (device: Device) => {
      const viewport = process.env.SCREENSHOTS ? { width: 2400, height: 2100 } : undefined;
      const bench = await (
        await browser.newContext({ hasTouch: device.touch, viewport })
      ).newPage();
      await bench.addScriptTag({ content: SOURCE });
      return { device, bench };
    };
    return new Sweep(await Promise.all(devices.map(open)));
  }

  async copy(page: Page): Promise<Still> {
    const { sheets, ...rest } = await page.evaluate(copyPage, this.sheets);
    Object.assign(this.sheets, sheets);
    return { ...rest, css: Object.values(sheets).join("\n") };
  }

  /** With SCREENSHOTS=1, it also leaves a picture of every size among the test's output. */
  async check(screen: string, still: Still): Promise<void> {
    for (const { device, bench } of this.benches) {
      await bench.evaluate(show, { still, sizes: device.sizes.slice(0, 1) });
      const sizesOf = new Map<string, string[]>();
      for (const [size, faults] of await bench.evaluate(measure, device)) {
        for (const fault of faults) sizesOf.set(fault, [...(sizesOf.get(fault) ?? []), size]);
      }
      for (const [fault, sizes] of sizesOf) {
        this.faults.push(`${screen}: ${fault}, at ${sizes.join(" ")}`);
      }
      if (!process.env.SCREENSHOTS) continue;
      await bench.evaluate(show, { still, sizes: device.sizes });
      const path = test.info().outputPath(`${screen}, ${device.touch ? "touch" : "mouse"}.png`);
      // Not `fullPage`, which turns the emulation of touch off.
      await bench.screenshot({ path });
    }
  }
}

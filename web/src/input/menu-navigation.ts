// Lets a gamepad do on a menu what Tab, the arrows, Enter and Escape do.

export function moveFocus(step: 1 | -1): void {
  const controls = [
    ...document.querySelectorAll<HTMLElement>("button, input, select, summary, a[href]"),
  ];
  if (step < 0) controls.reverse();
  const from = controls.indexOf(document.activeElement as HTMLElement);
  // What is hidden, disabled or behind a dialog refuses the focus.
  for (const control of [...controls.slice(from + 1), ...controls.slice(0, from + 1)]) {
    control.focus();
    if (document.activeElement !== control) continue;
    // Browsers ring the focus only for a keyboard.
    control.classList.add("pad-focus");
    control.addEventListener("blur", () => control.classList.remove("pad-focus"), { once: true });
    return;
  }
}

export function pressFocused(): void {
  const focused = document.activeElement;
  if (focused instanceof HTMLInputElement && focused.type === "text") {
    focused.form?.querySelector<HTMLElement>("[type=submit]")?.click();
  } else if (focused instanceof HTMLElement && focused !== document.body) focused.click();
  else moveFocus(1);
}

/** Moves a slider or a list that has the focus, and otherwise the focus. */
export function moveSideways(right: boolean): void {
  const step = right === (document.dir !== "rtl") ? 1 : -1;
  const focused = document.activeElement;
  if (focused instanceof HTMLInputElement && focused.type === "range") {
    focused.stepUp(step);
    for (const type of ["input", "change"]) focused.dispatchEvent(new Event(type));
  } else if (focused instanceof HTMLSelectElement) {
    focused.selectedIndex = (focused.selectedIndex + step + focused.length) % focused.length;
    focused.dispatchEvent(new Event("change"));
  } else moveFocus(step);
}

export function pressEscape(): void {
  // Only a real Escape closes a dialog.
  const sheet = [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].pop();
  if (sheet) sheet.close();
  else dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
}

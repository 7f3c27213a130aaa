import { closest, h } from "./html.ts";

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
}

let topmost = 100;

export function bringToFront(frame: HTMLElement): void {
  frame.style.zIndex = String(++topmost);
}

/** Gives an element a title bar to drag it by and a close button. Returns where its content goes. */
export function buildFrame(frame: HTMLElement, position: Position): HTMLElement {
  const close = h("button", { type: "button", className: "header-control", ariaLabel: "Close window" }, "×");
  close.dataset["action"] = "close";
  const header = h("header", { className: "window-header" }, h("h1", { className: "window-title" }), close);
  const content = h("section", { className: "window-content" });
  frame.append(header, content);
  frame.addEventListener("pointerdown", () => bringToFront(frame));
  header.onpointerdown = (start) => {
    if (closest(start, "button")) return;
    const { offsetLeft, offsetTop } = frame;
    header.setPointerCapture(start.pointerId);
    header.onpointermove = ({ clientX, clientY }) => {
      Object.assign(position, { left: offsetLeft + clientX - start.clientX, top: offsetTop + clientY - start.clientY });
      place(frame, position);
    };
    header.onpointerup = () => (header.onpointermove = null);
  };
  return content;
}

/** Centres a window the first time, and keeps it on the screen. */
export function place(frame: HTMLElement, position: Position): void {
  for (const side of ["width", "height"] as const) {
    const size = position[side];
    frame.style[side] ||= typeof size === "number" ? `${size}px` : "";
  }
  const [spareX, spareY] = [innerWidth - frame.offsetWidth, innerHeight - frame.offsetHeight];
  position.left = Math.max(0, Math.min(spareX, position.left ?? spareX / 2));
  position.top = Math.max(0, Math.min(spareY, position.top ?? spareY / 2));
  Object.assign(frame.style, { left: `${position.left}px`, top: `${position.top}px` });
}

const REDRAW_MS = 200;

/** On a terminal, keeps one line of standard error up to date while the work goes on, and then clears it. */
export async function showingProgress<T>(work: Promise<T>, line: () => string): Promise<T> {
  const { stderr } = process;
  if (!stderr.isTTY) return work;
  const show = (text: string): void => {
    stderr.cursorTo(0);
    stderr.write(text);
    stderr.clearLine(1);
  };
  const timer = setInterval(() => show(line()), REDRAW_MS);
  return work.finally(() => {
    clearInterval(timer);
    show("");
  });
}

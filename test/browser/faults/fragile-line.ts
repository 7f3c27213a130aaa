/** A line to the server that goes dead after a number of writes. What was sent last is stored, but never confirmed. */
export function fragileLine() {
  const line = { writesLeft: Infinity, before: null };
  let onCut;
  line.before = (page) =>
    page.routeWebSocket(/socket\.io/, (socket) => {
      const server = socket.connectToServer();
      let dead = false;
      server.onMessage((message) => dead || socket.send(message));
      socket.onMessage((message) => {
        if (dead) return;
        server.send(message);
        dead = String(message).includes("modifyDocument") && --line.writesLeft === 0;
        if (dead) onCut();
      });
    });
  line.cutAfter = (writes) => new Promise((resolve) => ([line.writesLeft, onCut] = [writes, resolve]));
  return line;
}

/** A line that, after a number of writes, holds back the next and all else both ways, and later delivers it all in order. */
export function stallingLine() {
  let [writesLeft, held, onStall, onEcho] = [Infinity, null, null, () => {}];
  const pass = (message, job) => (held && String(message).length > 1 ? held.push(job) : job());
  return {
    before: (page) =>
      page.routeWebSocket(/socket\.io/, (socket) => {
        const server = socket.connectToServer();
        server.onMessage((message) => {
          if (/^\d+\[\{"(operation|error)"/.test(String(message))) onEcho();
          pass(message, () => socket.send(message));
        });
        socket.onMessage((message) => {
          if (String(message).includes("modifyDocument") && writesLeft-- === 0) onStall((held = []));
          pass(message, () => server.send(message));
        });
      }),
    stallAfter: (writes) => new Promise((resolve) => ([writesLeft, onStall] = [writes, resolve])),
    /** Resolves when the server has answered the write that was held. */
    recover: () =>
      new Promise((resolve) => {
        const jobs = held;
        [held, onEcho] = [null, resolve];
        for (const job of jobs) job();
      }),
  };
}

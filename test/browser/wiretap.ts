/** Records every socket frame and web request that leaves a page, and every frame that reaches it. */
export function wiretap() {
  const [sent, heard]: string[][] = [[], []];
  const before = (page) => {
    page.on("websocket", (socket) => {
      socket.on("framesent", ({ payload }) => sent.push(String(payload)));
      socket.on("framereceived", ({ payload }) => heard.push(String(payload)));
    });
    page.on("request", (request) => sent.push(`${request.url()} ${request.postData() ?? ""}`));
  };
  return { sent, heard, before };
}

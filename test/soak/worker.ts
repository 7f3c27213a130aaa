import { playEvening } from "./evening.ts";

process.on("message", (seed) => void playEvening(seed).then((result) => process.send(result)));
process.send("ready");

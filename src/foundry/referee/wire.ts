import * as v from "valibot";
import { refuse, type Refusal } from "../../rules/core/values.ts";
import { emitTo, onSocket } from "../compat.ts";
import { activeOutline } from "../rulesets/index.ts";
import { explain, inBackground, warn } from "../words.ts";
import { Letter, type Request, type RequestLetter } from "./protocol.ts";
import { judge } from "./referee.ts";
import { claimSeat, isReferee, refereeTab } from "./seat.ts";

const RESEND_MS = 1500;
const MOST_ATTEMPTS = 20;
/** After this many unanswered attempts the referee's tab is taken to be gone, and another of the GM's takes over. */
const ATTEMPTS_BEFORE_TAKEOVER = 3;

const awaitingReply = new Map<string, (refusal: Refusal | null) => void>();
const beingJudged = new Set<string>();

/** Asks the referee, again and again until it replies. */
export function request(combat: string, asked: Request): Promise<Refusal | null> {
  const id = foundry.utils.randomID();
  return new Promise((resolve) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const settle = (refusal: Refusal | null): void => {
      clearTimeout(timer);
      awaitingReply.delete(id);
      resolve(refusal);
    };
    const send = (attempt: number): void => {
      const gm = game.users.activeGM?.id;
      if (!gm) return settle(refuse("noGm"));
      if (attempt > MOST_ATTEMPTS) return settle(refuse("noReply"));
      timer = setTimeout(() => send(attempt + 1), RESEND_MS);
      post({ kind: "request", id, to: gm, attempt, combat, request: asked });
    };
    awaitingReply.set(id, settle);
    send(1);
  });
}

const awaitingPong = new Map<string, (heard: boolean) => void>();

/** Whether a user's browser hears this one, and is heard back, within a few seconds. */
export function ping(user: string): Promise<boolean> {
  const id = foundry.utils.randomID();
  return new Promise<boolean>((resolve) => {
    awaitingPong.set(id, resolve);
    setTimeout(() => resolve(false), 3 * RESEND_MS);
    emitTo(user, { kind: "ping", id, to: user });
  }).finally(() => awaitingPong.delete(id));
}

/** As `request`, telling the user why if it is refused. */
export async function ask(combat: string, asked: Request): Promise<boolean> {
  const refusal = await request(combat, asked);
  if (refusal) warn(explain(refusal, activeOutline().id));
  return !refusal;
}

/** A socket message never comes back to its sender, so a letter to this user is also handed over directly. */
function post(letter: Exclude<Letter, { kind: "farewell" }>): void {
  const mine = letter.to === game.user.id;
  const onlyHere = mine && (letter.kind === "request" ? isReferee() : awaitingReply.has(letter.id));
  if (!onlyHere) emitTo(letter.to, letter);
  if (mine) receive(letter, game.user.id);
}

function receive(payload: unknown, senderId: string): void {
  const parsed = v.safeParse(Letter, payload);
  const sender = game.ready ? game.users.get(senderId) : undefined;
  if (!parsed.success || !sender || parsed.output.to !== game.user.id) return;
  const letter = parsed.output;
  if (letter.kind === "request") inBackground(serve(letter, sender));
  else if (letter.kind === "ping") emitTo(senderId, { kind: "pong", id: letter.id, to: senderId });
  else if (letter.kind === "pong") awaitingPong.get(letter.id)?.(true);
  else if (letter.kind === "farewell") {
    if (sender.isSelf && letter.tab === refereeTab()) inBackground(claimSeat());
  } else if (sender.isGM) awaitingReply.get(letter.id)?.(letter.refused === null ? null : refuse(letter.refused));
}

async function serve(letter: RequestLetter, sender: User.Stored): Promise<void> {
  if (letter.attempt > ATTEMPTS_BEFORE_TAKEOVER) await claimSeat();
  if (!isReferee() || beingJudged.has(letter.id)) return;
  const reply = (refusal: Refusal | null): void =>
    post({ kind: "reply", id: letter.id, to: sender.id, refused: refusal?.reason ?? null });
  beingJudged.add(letter.id);
  try {
    const verdict = await judge(letter, sender);
    if (verdict !== undefined) reply(verdict);
  } catch (error) {
    reply(refuse("refereeFailed"));
    throw error;
  } finally {
    beingJudged.delete(letter.id);
  }
}

export function listenForLetters(): void {
  onSocket(receive);
  addEventListener("pagehide", () => {
    if (game.ready && isReferee()) emitTo(game.user.id, { kind: "farewell", to: game.user.id, tab: refereeTab() });
  });
}

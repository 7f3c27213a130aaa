type Listener = (...args: never[]) => unknown;

const listeners = new Map<string, { listener: Listener; once: boolean }[]>();

function add(hook: string, listener: Listener, once: boolean): void {
  if (hook === "renderChatMessage") console.warn("The renderChatMessage hook is deprecated");
  listeners.set(hook, [...(listeners.get(hook) ?? []), { listener, once }]);
}

/** Listeners are never awaited, and one that throws does not stop the rest. */
function fire(hook: string, args: unknown[], cancellable: boolean): boolean {
  const current = listeners.get(hook) ?? [];
  listeners.set(
    hook,
    current.filter(({ once }) => !once),
  );
  for (const { listener } of current) {
    try {
      if (Reflect.apply(listener, undefined, args) === false && cancellable) return false;
    } catch (error) {
      console.error(error);
    }
  }
  return true;
}

export const Hooks = {
  on: (hook: string, listener: Listener): void => add(hook, listener, false),
  once: (hook: string, listener: Listener): void => add(hook, listener, true),
  off(hook: string, listener: Listener): void {
    listeners.set(hook, listeners.get(hook)?.filter((each) => each.listener !== listener) ?? []);
  },
  call: (hook: string, ...args: unknown[]): boolean => fire(hook, args, true),
  callAll: (hook: string, ...args: unknown[]): boolean => fire(hook, args, false),
};

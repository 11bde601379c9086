export interface Emitter<E extends Record<keyof E, unknown[]>> {
  on<K extends keyof E>(name: K, listener: (...args: E[K]) => void): void;
  emit<K extends keyof E>(name: K, ...args: E[K]): void;
}

/** Unlike Node's own, it has `on` and `emit` as plain functions, which can be handed out one by one. */
export function createEmitter<E extends Record<keyof E, unknown[]>>(): Emitter<E> {
  const listeners: { [K in keyof E]?: ((...args: E[K]) => void)[] } = {};
  return {
    on(name, listener) {
      listeners[name] = [...(listeners[name] ?? []), listener];
    },
    emit(name, ...args) {
      for (const listener of listeners[name] ?? []) listener(...args);
    },
  };
}

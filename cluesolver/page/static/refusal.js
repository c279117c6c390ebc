// A request that failed. `kind` is the error's kind, or "offline" if nothing answered.

const PASSING = ["offline", "busy", "storage", "token", "cancelled"];

export class Refusal extends Error {
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

// Whether the same request may well succeed later.
export const mayPass = (error) => !(error instanceof Refusal) || PASSING.includes(error.kind);

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Errors and warnings go to standard error, so that standard output holds only the result. */
export function complain(message: string): void {
  console.error(`blow-by-blow: ${message}`);
}

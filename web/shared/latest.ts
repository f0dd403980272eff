/** Runs one request at a time. A new one cancels the last, whose outcome is then never delivered. */
export class Latest {
  private current = new AbortController();

  /** Calls `done` or `failed`, unless the request is cancelled or overtaken first. */
  async run<T>(
    request: (signal: AbortSignal) => Promise<T>,
    done: (result: T) => void,
    failed: (error: Error) => void,
  ): Promise<void> {
    this.cancel();
    this.current = new AbortController();
    const { signal } = this.current;
    try {
      const result = await request(signal);
      if (!signal.aborted) done(result);
    } catch (error) {
      if (!signal.aborted) failed(error instanceof Error ? error : new Error(String(error)));
    }
  }

  cancel(): void {
    this.current.abort();
  }
}

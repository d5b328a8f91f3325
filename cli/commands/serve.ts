import { serve, type ServeOptions } from '../launcher/serve.js';

export async function serveCommand(flags: ServeOptions): Promise<void> {
  await serve(flags);
  // Everything that holds data is closed; a library's idle timer must not keep the terminal waiting.
  process.exit();
}

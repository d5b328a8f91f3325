// `ullim serve` with Vite in place of the built client, on the same port.
import { createServer } from 'vite';
import { serve } from '../dist/cli/launcher/serve.js';

await serve({
  async createClientHandler(server) {
    const vite = await createServer({ server: { middlewareMode: true, ws: { server } } });
    return vite.middlewares;
  },
});
process.exit();

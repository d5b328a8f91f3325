import type { RequestHandler } from 'express';
import helmet from 'helmet';
import type { Settings } from '../domain/settings.js';

export function securityHeaders(settings: Settings): RequestHandler {
  const isHttps = settings.ULLIM_PUBLIC_URL?.startsWith('https:') ?? false;
  return helmet({
    strictTransportSecurity: isHttps,
    contentSecurityPolicy: {
      directives: {
        // Tone.js makes its clock worker and its worklets from blobs.
        scriptSrc: ["'self'", "'wasm-unsafe-eval'", 'blob:'],
        // Emotion writes style elements.
        styleSrc: ["'self'", "'unsafe-inline'"],
        fontSrc: ["'self'", 'data:'],
        mediaSrc: ["'self'", 'blob:'],
        upgradeInsecureRequests: isHttps ? [] : null,
      },
    },
  });
}

// The model blocks its thread for seconds, so it runs on a second one, and this one is free to see the parent go.
import { outcomeOf } from '../threads/outcome.js';
import { runTask } from '../threads/pool.js';
import { separateSegmentsTask } from './separate-segments.js';

const die = (): void => void process.kill(process.pid, 'SIGKILL');
const send = (message: object): void => void process.send!(message);
process.on('disconnect', die);
if (!process.connected) die();

const onProgress = (stage: string, share: number): void => send({ stage, share });
const onPreview = (preview: object): void => send({ preview });
send(await outcomeOf(() => runTask(separateSegmentsTask, JSON.parse(process.argv[2]), { onProgress, onPreview })));

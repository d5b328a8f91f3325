// The model blocks its thread for seconds, so it runs on a second one, and this one is free to see the parent go.
import { failureMessageOf, type TaskMessage } from '../task-message.js';
import { runAudioTask } from '../tasks.js';

const die = (): void => void process.kill(process.pid, 'SIGKILL');
const send = (message: TaskMessage): void => void process.send!(message);
process.on('disconnect', die);
if (!process.connected) die();

try {
  const output = await runAudioTask('separateSegments', JSON.parse(process.argv[2]), {
    onProgress: (stage, share) => send({ type: 'progress', stage, share }),
  });
  send({ type: 'done', output });
} catch (error) {
  send(failureMessageOf(error));
}

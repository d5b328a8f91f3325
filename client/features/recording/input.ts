import { makeVar } from '@apollo/client';
import { type InputChoice, Microphone } from '../../audio/recording/microphone';

const CHOICE_KEY = 'recordingInput';
const FIRST_CHOICE: InputChoice = { deviceId: '', channels: 'first' };

/** The input that a page records from. The choice of device is remembered in this browser. */
export class RecordingInput {
  readonly microphone = makeVar<Microphone | null>(null);
  readonly choice = makeVar<InputChoice>(JSON.parse(localStorage.getItem(CHOICE_KEY) ?? 'null') ?? FIRST_CHOICE);
  private opening: Promise<Microphone> | undefined;

  /** Call it from a click. */
  open(): Promise<Microphone> {
    // One that was unplugged stays silent even after it is plugged in again.
    if (this.microphone()?.isEnded) this.close();
    if (this.opening) return this.opening;
    const opening = Microphone.open(this.choice());
    opening.then(
      (microphone) => (this.opening === opening ? this.microphone(microphone) : microphone.close()),
      () => this.opening === opening && this.close(),
    );
    return (this.opening = opening);
  }

  async choose(choice: InputChoice): Promise<void> {
    this.close();
    localStorage.setItem(CHOICE_KEY, JSON.stringify(this.choice(choice)));
    await this.open();
  }

  close(): void {
    this.microphone()?.close();
    this.microphone(null);
    this.opening = undefined;
  }

  readonly readPeaks = (): { left: number; right: number } => {
    const peak = this.microphone()?.peak ?? 0;
    return { left: peak, right: peak };
  };
}

// The audio output. It opens on the first tap, follows the volume, and is suspended when muted.
import { settings } from "../settings/settings";

const VOLUME_EASE_SECONDS = 0.02;

export class AudioOutput {
  private master: GainNode | null = null;

  constructor() {
    // iOS starts audio only inside one of these, and again after a phone call has interrupted it.
    for (const type of ["click", "touchend", "keydown"]) {
      addEventListener(type, () => this.adjust(), { capture: true });
    }
    document.addEventListener("visibilitychange", () => this.adjust());
    settings.subscribe(() => this.adjust());
  }

  /** Null while nothing would be heard: a sound started then would come out late, on waking. */
  get output(): AudioNode | null {
    return this.wanted && this.master?.context.state === "running" ? this.master : null;
  }

  private get wanted(): boolean {
    return !settings.value.muted && settings.value.volume > 0 && !document.hidden;
  }

  private adjust(): void {
    if (!this.master && this.wanted && navigator.userActivation?.hasBeenActive !== false) {
      const context = new AudioContext();
      this.master = new GainNode(context, { gain: 0 });
      // Many sounds at once must not clip.
      this.master.connect(new DynamicsCompressorNode(context)).connect(context.destination);
    }
    if (!this.master) return;
    const context = this.master.context as AudioContext;
    // The ear hears a squared gain as an even slope.
    const gain = settings.value.volume ** 2;
    this.master.gain.setTargetAtTime(gain, context.currentTime, VOLUME_EASE_SECONDS);
    // iOS refuses while another app holds the audio. The next tap tries again.
    (this.wanted ? context.resume() : context.suspend()).catch(() => {});
  }
}

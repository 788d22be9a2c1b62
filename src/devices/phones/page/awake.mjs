// Keeps the screen on. A wake lock needs a secure page, but a phone also stays awake for a live video.

export class ScreenKeeper {
  /** @param {HTMLVideoElement} video It must be in view, however small. */
  constructor(video) {
    this.video = video;
    this.canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  }

  /** Call it again on each touch, since a browser may refuse until then, or pause it while hidden. */
  keep() {
    if (!this.video.paused || !this.canvas.captureStream) return;
    const brush = this.canvas.getContext("2d");
    this.video.srcObject ??= this.canvas.captureStream();
    // The stream has no picture until something is drawn.
    brush?.fillRect(0, 0, 2, 2);
    this.video.play().catch(() => {});
  }

  release() {
    this.video.pause();
  }
}

/** Shows the camera's picture over the canvas, and reads the QR codes in it. No picture is kept or sent. */

import { place } from "./controls.js";

const LOOK_EVERY_MS = 120;
const PICTURE = { width: { ideal: 1280 }, height: { ideal: 960 } };

/** `CameraHost` in tutor/platform/browser/camera.py. */
export class Camera {
  failed = false;
  count = 0;
  #video = Object.assign(document.createElement("video"), { muted: true, playsInline: true, hidden: true });
  #turn = 0; // raised to stop the camera that is on
  #facing = "environment";
  /** @type {string} */
  #reader;
  /** @type {(text: string) => void} */
  #read;

  /**
   * @param {HTMLElement} layer
   * @param {string} reader the address of the module that reads codes
   * @param {(text: string) => void} read
   */
  constructor(layer, reader, read) {
    [this.#reader, this.#read] = [reader, read];
    layer.prepend(this.#video);
  }

  /** @param {import("./controls.js").Box} box */
  show(...box) {
    place(this.#video, box);
    if (this.#video.hidden) this.#start();
    this.#video.hidden = false;
  }

  hide() {
    this.#stop();
    [this.#video.hidden, this.failed] = [true, false];
  }

  switch() {
    this.#facing = this.#facing === "user" ? "environment" : "user";
    this.#start();
  }

  #start() {
    this.#stop();
    const turn = this.#turn;
    const isWanted = () => turn === this.#turn;
    this.#scan(isWanted).catch((error) => {
      console.info("The camera cannot be used.", error);
      this.failed ||= isWanted();
    });
  }

  #stop() {
    this.#turn++;
    if (this.#video.srcObject instanceof MediaStream) release(this.#video.srcObject);
    this.#video.srcObject = null;
  }

  /** @param {() => boolean} isWanted */
  async #scan(isWanted) {
    const [video, devices] = [this.#video, navigator.mediaDevices];
    /** @type {typeof import("qr/decode.js")} */
    const { decodeQR } = await import(this.#reader);
    const stream = await devices.getUserMedia({ video: { ...PICTURE, facingMode: this.#facing } });
    if (!isWanted()) return release(stream);
    video.srcObject = stream;
    // Aiming is easier in a mirror, when the camera looks at you.
    video.classList.toggle("mirrored", stream.getVideoTracks()[0].getSettings().facingMode !== "environment");
    await video.play();
    this.count = (await devices.enumerateDevices()).filter(({ kind }) => kind === "videoinput").length;
    const canvas = document.createElement("canvas");
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
    while (isWanted()) {
      if (!stream.active) throw new Error("The camera has stopped.");
      [canvas.width, canvas.height] = [video.videoWidth || 1, video.videoHeight || 1];
      context.drawImage(video, 0, 0);
      const text = codeIn(context.getImageData(0, 0, canvas.width, canvas.height), decodeQR);
      if (text) this.#read(text);
      await new Promise((done) => setTimeout(done, LOOK_EVERY_MS));
    }
  }
}

/** @param {MediaStream} stream */
function release(stream) {
  for (const track of stream.getTracks()) track.stop();
}

/**
 * @param {ImageData} picture
 * @param {typeof import("qr/decode.js").decodeQR} decodeQR which throws if it finds none
 */
function codeIn(picture, decodeQR) {
  try {
    return decodeQR(picture, { effort: Infinity, timeLimit: 60 });
  } catch {
    return "";
  }
}

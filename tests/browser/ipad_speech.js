// A speechSynthesis as an iPad's is said to be: the list fills late and unannounced, and it ignores all
// until it has been asked within a tap. `heard` has what was begun, and `finish()` ends what is being said.
// It also has one of Edge's online voices.
(() => {
  let [voices, queue, unlocked, inTap] = [[], [], false, false];
  const send = (utterance, type, error) => utterance.dispatchEvent(Object.assign(new Event(type), { error }));
  addEventListener("touchend", () => ((inTap = true), setTimeout(() => (inTap = false))), true);
  Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
  Object.defineProperty(window, "speechSynthesis", {
    value: {
      getVoices: () => voices,
      cancel: () => queue.splice(0).forEach((each) => setTimeout(() => send(each, "error", "interrupted"))),
      speak(utterance) {
        if (!(unlocked ||= inTap) || !utterance.text) return;
        queue.push(utterance);
        setTimeout(() => {
          if (!queue.includes(utterance)) return;
          heard.push([utterance.text, utterance.voice.name]);
          send(utterance, "start");
        });
      },
    },
  });
  window.SpeechSynthesisUtterance = class extends EventTarget {
    constructor(text) {
      super();
      this.text = text;
    }
  };
  window.heard = [];
  window.isSilent = () => !queue.length;
  window.finish = () => queue.splice(0).forEach((each) => send(each, "end"));
  window.fillList = () => {
    const named = { Albert: "en-US", Daniel: "en-GB", "Pernille Online (Natural)": "nb-NO", Nora: "nb-NO" };
    voices = Object.entries(named).map(([name, lang]) => {
      return { name, lang, voiceURI: name, localService: !name.includes("Online") };
    });
  };
})();

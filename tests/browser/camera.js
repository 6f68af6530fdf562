// A camera that sees what `holdUp` is given: small, turned, skewed, soft and short of contrast.
{
  const canvas = Object.assign(document.createElement("canvas"), { width: 1280, height: 720 });
  const context = canvas.getContext("2d");
  const held = new Image();
  const draw = () => {
    context.reset();
    context.fillStyle = "#8a8378";
    context.fillRect(0, 0, canvas.width, canvas.height);
    if (!held.naturalWidth) return;
    context.filter = "blur(0.7px) contrast(0.6)";
    context.translate(canvas.width / 2, canvas.height / 2);
    context.transform(0.8, 0.12, -0.07, 0.76, 0, 0);
    context.drawImage(held, -held.width / 2, -held.height / 2);
  };
  window.holdUp = (png) => (held.src = `data:image/png;base64,${png}`);
  window.cameraTracks = [];
  navigator.mediaDevices.getUserMedia = async () => {
    const stream = canvas.captureStream();
    const timer = setInterval(() => (stream.active ? draw() : clearInterval(timer)), 250);
    window.cameraTracks.push(...stream.getTracks());
    return stream;
  };
}

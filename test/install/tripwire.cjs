if (/onnxruntime-node[\\/]script[\\/]install/.test(process.argv[1] ?? '')) {
  console.error("onnxruntime-node's install script must not run");
  process.exit(1);
}

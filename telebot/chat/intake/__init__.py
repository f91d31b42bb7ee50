"""Takes updates in, by polling or by webhook, and confirms each only once it is safe."""

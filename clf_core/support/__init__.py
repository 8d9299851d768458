"""What every layer needs: errors, limits, storage, the cache, progress and versions."""

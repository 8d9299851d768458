"""A linear-chain CRF that is supervised by weights over each token's tags. Start at `layer`."""

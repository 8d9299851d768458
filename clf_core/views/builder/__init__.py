"""The hierarchy builder, as a widget."""

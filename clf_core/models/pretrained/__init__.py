"""Running a Hugging Face transformer quickly. Nothing here is needed to understand the methods."""

"""Writing outputs so that no file is lost."""

"""Loading the plugin, and registering its provider."""

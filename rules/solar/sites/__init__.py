"""What stands on the sites: claims, factories and colonies."""

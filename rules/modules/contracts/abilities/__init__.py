"""What enterprises let their owners do (4B2e)."""

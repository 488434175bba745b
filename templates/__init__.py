"""Page designs, languages and fonts: data that users copy and edit."""

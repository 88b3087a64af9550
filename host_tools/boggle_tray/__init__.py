"""The laptop's side of the tray. Its interface is the `boggle-tray` command."""

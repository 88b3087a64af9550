from boggle_tray.cli import main

raise SystemExit(main())

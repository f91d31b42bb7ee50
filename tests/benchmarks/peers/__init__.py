"""The baselines: bots that only answer each tap and edit one photo. Each `on_*` module is a program.

They are spared all that they can be: no game, no database, no logging, no upload, and boards and keyboards
made beforehand. They change the picture, by its `file_id`, as often as our bot does, and else the caption.
"""

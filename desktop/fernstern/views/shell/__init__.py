"""The GM's window: its tabs, menus, strip and banners. Features ask it by signal."""

<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-rogues-table">
    <comment>Rogues' Table saved game</comment>
    <sub-class-of type="application/json"/>
    <icon name="rogues-table"/>
    <glob pattern="*.rogue"/>
  </mime-type>
</mime-info>

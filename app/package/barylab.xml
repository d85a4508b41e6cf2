<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-barylab">
    <comment>Barylab document</comment>
    <comment xml:lang="zh_CN">Barylab 文档</comment>
    <comment xml:lang="zh_TW">Barylab 文件</comment>
    <sub-class-of type="application/json"/>
    <icon name="barylab"/>
    <glob pattern="*.barylab"/>
  </mime-type>
</mime-info>

<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="spaced" tilewidth="8" tileheight="8" spacing="1" margin="2" tilecount="8" columns="4">
 <properties>
  <property name="solid" type="bool" value="true"/>
 </properties>
 <image source="spaced.png" width="39" height="21"/>
 <tile id="1" type="ice">
  <properties>
   <property name="grip" type="float" value="0.25"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="4" width="6" height="4"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="100"/>
   <frame tileid="6" duration="250"/>
   <frame tileid="7" duration="50"/>
  </animation>
 </tile>
</tileset>

<case title="Each side of a __CUDA_ARCH__ branch shows its own locals">
  <stop at="on_host" on="host" needs-gpu="no">
    <locals is="scaled bonus"/>
    <type of="scaled" is="long"/>
    <value of="scaled" is="42"/>
    <value of="bonus" is="500"/>
    <value of="this->factor" is="6"/>
  </stop>
  <stop at="on_device" thread="3">
    <locals is="scaled lane"/>
    <type of="scaled" is="float"/>
    <value of="scaled" is="205.5"/>
    <value of="lane" is="3"/>
    <value of="this->factor" is="41"/>
  </stop>
  <output is="host=555" needs-gpu="no"/>
  <output is="status=0"/>
</case>

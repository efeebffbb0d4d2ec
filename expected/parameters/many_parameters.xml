<case title="The last of many kernel parameters is as right as the first">
  <stop at="entered" thread="3">
    <value of="layout" is="'r'"/>
    <value of="depth" is="72"/>
    <value of="alpha" is="1.5"/>
    <value of="a_stride" is="6000000002"/>
    <value of="b_pitch" is="112"/>
    <value of="beta" is="-0.25"/>
    <value of="c_stride" is="9900000006"/>
    <value of="batches" is="17"/>
    <value of="transposed" is="true"/>
    <value of="flags" is="0x80000021"/>
    <value of="stages" is="200"/>
    <arguments is="out layout rows columns depth alpha a_offset a_pitch a_stride b_offset b_pitch b_stride beta c_offset c_pitch c_stride batches transposed flags stages"/>
  </stop>
  <output is="status=0"/>
  <output is="result=1439"/>
</case>

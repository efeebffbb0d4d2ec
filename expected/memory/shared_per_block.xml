<case title="Each block has its own copy of a shared variable">
  <stop at="mirrored" thread="3">
    <value of="owner">
      <on block="0" is="82"/>
      <on block="1" is="123"/>
      <on block="2" is="164"/>
    </value>
    <value of="staged[31 - lane]">
      <on block="0" thread="3" is="69"/>
      <on block="1" thread="3" is="169"/>
      <on block="2" thread="3" is="269"/>
      <on block="2" thread="30" is="242"/>
    </value>
    <value of="staged">
      <on block="1" is="{141, 142, 143, 144, 145, 146, 147, 148, 149, 150, 151, 152, 153, 154, 155, 156, 157, 158, 159, 160, 161, 162, 163, 164, 165, 166, 167, 168, 169, 170, 171, 172}"/>
      <on block="2" is="{241, 242, 243, 244, 245, 246, 247, 248, 249, 250, 251, 252, 253, 254, 255, 256, 257, 258, 259, 260, 261, 262, 263, 264, 265, 266, 267, 268, 269, 270, 271, 272}"/>
    </value>
  </stop>
  <output is="status=0"/>
  <output is="result=433"/>
</case>

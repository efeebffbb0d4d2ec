<case title="Pinned host memory that is mapped into the device reads the same from both sides">
  <stop at="launched" on="host">
    <pointee of="pinned" is="{request = {120, 230, 340, 450}, reply = {-2, -3, -4, -5}}"/>
  </stop>
  <stop at="answered" thread="3">
    <value of="mailbox->request" is="{120, 230, 340, 450}"/>
    <value of="mailbox->reply" is="{161, 271, 381, 491}"/>
    <value of="mailbox->request[3 - lane]" is="120"/>
    <pointee of="slot">
      <on thread="0" is="161"/>
      <on thread="3" is="491"/>
    </pointee>
    <type of="mailbox" is="Mailbox *"/>
  </stop>
  <stop at="returned" on="host">
    <value of="pinned->reply" is="{611, 611, 611, 611}"/>
    <value of="pinned->request[2]" is="340"/>
  </stop>
  <output is="status=0"/>
  <output is="result=611"/>
</case>
